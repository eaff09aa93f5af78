/** Enough English to tell that "2d4 wolves" means a Wolf. Other languages match by the exact name, or with an s. */

const IRREGULAR = new Map(
  Object.entries({
    mice: 'mouse',
    lice: 'louse',
    geese: 'goose',
    oxen: 'ox',
    children: 'child',
    people: 'person',
    fungi: 'fungus',
    larvae: 'larva',
  }),
);
const KEEPS_IE = /(zomb|pix|brown|nix|faer|selk|kelp|valkyr|gen|rook|band)ies$/;
const ENDS_IN_F = /(wol|el|dwar|thie|cal|hal|lea|hoo|scar)ves$/;

/** The likeliest singular of a lower-case word; the word itself if it does not look plural. */
export function singular(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (/(?<!\bo|speci|abdo|\ba)men$/.test(word)) return word.replace(/men$/, 'man');
  if (KEEPS_IE.test(word)) return word.slice(0, -1);
  if (ENDS_IN_F.test(word)) return word.replace(/ves$/, 'f');
  if (/..ies$/.test(word)) return word.replace(/ies$/, 'y');
  if (/(ch|sh|ss|x|[^o]us|her[o]|quito)es$/.test(word)) return word.slice(0, -2);
  return /..[^su]s$/.test(word) ? word.slice(0, -1) : word;
}

/** A form that a word's singular and plural share, even where `singular` guesses the spelling wrongly. */
export function stem(word: string): string {
  return singular(word)
    .replace(/(ie|y)$/, 'i')
    .replace(/(?<=..)(fe|ve)$/, 'f')
    .replace(/(?<=..)e$/, '');
}

export const NUMBER_WORDS = new Map(
  'one two three four five six seven eight nine ten eleven twelve'.split(' ').map((word, at) => [word, at + 1]),
)
  .set('pair', 2)
  .set('dozen', 12);

/** Words that end the name of a thing. */
export const JOINING_WORDS = new Set(
  'a an the and or of in on at to by for from with without who that which is are was were has have had near under over into plus led'.split(
    ' ',
  ),
);

/** What tables count besides creatures: money, time, distance and the like. */
export const MEASURES = new Set(
  (
    'gp sp cp pp ep xp hp hd ac gold silver copper coin crown ducat dollar shilling piece gem credit damage point level time round turn minute hour ' +
    'day night week month year watch foot feet ft inch yard metre meter mile km league hex pound lb ration torch arrow ' +
    'bolt dose charge potion scroll barrel crate sack bottle wound'
  ).split(' '),
);
