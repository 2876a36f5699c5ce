/** Dice So Nice animates the dice of a new message by itself. Dice that land on a card already posted are handed to it. */

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[], blind: boolean): Promise<boolean>;
}

export function animateRoll(roll: Roll, { whisper, blind }: { whisper: string[]; blind: boolean }): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  dice3d?.showForRoll(roll, game.user, true, whisper, blind).catch(console.warn);
}
