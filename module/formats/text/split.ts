/** Finds where one pasted thing ends and the next begins. */
import { CARD, PROSE_LABELS } from "./card-layout";
import { RANKED_PRICE } from "./names";
import { type Passage, pattern } from "./passage";
import { BOT_LINE } from "./sheet-line";
import { ATTRIBUTE_ROW, MONSTER_RANK } from "./stat-numbers";

/** A rule between two things: `===`, or a line of `-----`. */
const SEPARATOR = /={3,}|(?<=^|\n)[-_*]{5,}(?=\n|$)/;
/** `僵尸 D级怪物` */
const MONSTER_TITLE = pattern`^[^。:]{0,40}${MONSTER_RANK}`;
/** `火球术:D+500` */
const PRICED_TITLE = pattern`^[^。,:+/]{1,30}?[:(]?${RANKED_PRICE}(?!/)`;
/** A short line with no comma or full stop that is none of a stat block's headings. */
const NAME_LINE = /^(?!基本能力|基础属性|属性|.{0,6}BOSS模板)[^。,|]{1,40}$/;
const LOOK_AHEAD = 12;
const BODY: readonly string[] = [...PROSE_LABELS, "trait"];

interface Line {
  passage: Passage;
  start: number;
  /** Whether a label is its first word. */
  isLabelled: boolean;
  /** Its labels that a thing has only once. A row of Attributes counts as one. */
  labels: string[];
}

function lineOf(passage: Passage, start: number): Line {
  const { lead, fields } = CARD.cut(passage);
  const labels = fields.map(({ id }): string => id).filter((id) => id !== "trait" && id !== "option");
  const hasAttributes = passage.matchAt(ATTRIBUTE_ROW, 0) !== undefined;
  if (hasAttributes) labels.push("attributes");
  const isLabelled = hasAttributes || (lead.text === "" && fields[0] !== undefined && fields[0].id !== "trait");
  return { passage, start, isLabelled, labels };
}

/** What the thing that is being gathered holds so far. */
interface Gathered {
  labels: Set<string>;
  isMonster: boolean;
}

function startsThing(lines: readonly Line[], index: number, { labels: seen, isMonster }: Gathered): boolean {
  const [line, ...later] = lines.slice(index, index + LOOK_AHEAD);
  if (!line) return false;
  const { passage, labels, isLabelled } = line;
  if (passage.has(MONSTER_TITLE)) return true;
  const followsSentence = /[。!】]$/.test(lines[index - 1]?.passage.text ?? "");
  const hasBody = followsSentence || BODY.some((id) => seen.has(id));
  if (isLabelled) return ["name", "price"].some((id) => labels[0] === id && seen.has(id)) && hasBody;
  if (labels.includes("price") || labels.length > 1) return true;
  if (passage.has(PRICED_TITLE) && !passage.has(/^[^+]*(?:支付|消耗|花费)/)) return true;
  if (!passage.has(NAME_LINE) || !later[0]?.isLabelled) return false;

  const unlabelled = later.findIndex((each) => !each.isLabelled);
  const coming = later.slice(0, unlabelled < 0 ? undefined : unlabelled).flatMap((each) => each.labels);
  if (passage.has(/:/)) return coming[0] === "price" && seen.has("price");
  // A stat block has loose lines of its own, such as its creature types.
  if (isMonster || seen.has("attributes")) {
    return coming.some((id) => (id === "attributes" ? seen.has(id) : !["size", "traits", "flavor"].includes(id)));
  }
  const repeats = coming.some((id) => seen.has(id) && id !== "weapon" && id !== "armor");
  return seen.size === 0 || repeats || (followsSentence && coming.length > 1);
}

function splitSection(section: Passage): Passage[] {
  const lines = section.findAll(/[^\n]+/).map((match) => lineOf(match.passage, match.start));
  const starts: number[] = [];
  let gathered: Gathered = { labels: new Set(), isMonster: false };
  lines.forEach(({ passage, start, labels }, index) => {
    const isBotLine = passage.has(BOT_LINE);
    const followsBotLine = lines[index - 1]?.passage.has(BOT_LINE) ?? false;
    // The lines of a bot's export belong together.
    const isNew = isBotLine || followsBotLine ? isBotLine !== followsBotLine : startsThing(lines, index, gathered);
    if (isNew) {
      starts.push(start);
      gathered = { labels: new Set(), isMonster: false };
    }
    gathered.isMonster ||= passage.has(MONSTER_TITLE);
    for (const id of passage.has(PRICED_TITLE) ? [...labels, "price"] : labels) gathered.labels.add(id);
  });
  return section.cutAt(starts);
}

export function splitThings(text: Passage): Passage[] {
  return text.split(SEPARATOR).flatMap((section) => splitSection(section.trim()));
}
