/** The types of item that a creature can own. Homebrew conditions are items too, but no creature owns them. */
export const ITEM_TYPES = ["weapon", "ability", "armor", "gear"] as const;
