import type { Phrase } from '../../ports/index.ts';
import { searchPhrases, termsOf } from '../../text/index.ts';

/** A word or phrase of a query, and the spellings that count as it. */
export interface Sought {
  /** As it was typed. */
  text: string;
  forms: Phrase[];
}

const QUOTED = /["“„]([^"“”„]*)["”“]/;

/** What a question is made of, whatever it asks about. Other languages' words count for little by being common. */
const ASKING = new Set(
  `why what when where which who how whom is are was were be been do does did has have had can could should would will
  a an the this that these those it its we i you they our to of in on at for from with by as and or so there`.split(
    /\s+/,
  ),
);
const ENDING = /(?:ing|ed|es|(?<!s)s|e)$/;
const Y_ENDING = /(?:ie[sd]|y(?:s|ed|ing)?)$/;
const ENDINGS = ['', 'e', 's', 'es', 'ed', 'ing'];
const Y_ENDINGS = ['y', 'ies', 'ied', 'ys', 'yed', 'ying'];
const SHORTEST_STEM = 3;

/** What must all occur. With `quotes`, words between a pair of them must stand together. A lone quote is plain text. */
export function requiredPhrases(query: string, quotes: boolean): Phrase[] {
  if (!quotes) return searchPhrases(query);
  return query
    .split(QUOTED)
    .flatMap((part, i) => (i % 2 ? [termsOf(part)] : searchPhrases(part)))
    .filter((terms) => terms.length > 0);
}

export function exactly(phrases: readonly Phrase[]): Sought[] {
  const distinct = new Map(phrases.map((terms) => [terms.join(' '), terms]));
  return [...distinct].map(([text, terms]) => ({ text, forms: [terms] }));
}

/** The words that say what a query is about, each with its other English endings, and "keep-alive" as "keepalive". */
export function loosely(query: string): Sought[] {
  const words = new Map<string, Sought>();
  for (const typed of query.split(/\s+/)) {
    const terms = termsOf(typed);
    if (terms.length === 0 || ASKING.has(terms.join(' '))) continue;
    const spellings = terms.length > 1 && /^[a-z]+$/.test(terms.join('')) ? [terms, [terms.join('')]] : [terms];
    const forms = spellings.flatMap((each) =>
      inflections(each.at(-1) ?? '').map((last) => [...each.slice(0, -1), last]),
    );
    words.set(terms.join(' '), { text: typed.replace(/^["“„(]+|["”“),.?!:;]+$/g, ''), forms });
  }
  return [...words.values()];
}

/** Most of these are no words, and so match nothing. That is cheaper than a stemmed index, and alike on both stores. */
function inflections(term: string): string[] {
  const inY = Y_ENDING.test(term);
  const stem = term.replace(inY ? Y_ENDING : ENDING, '');
  if (stem.length < SHORTEST_STEM || !/^[a-z]+$/.test(term)) return [term];
  if (inY) return Y_ENDINGS.map((ending) => stem + ending);
  // As in "drop" and "dropped".
  const last = stem.slice(-1);
  const undoubled = stem.endsWith(last + last) ? stem.slice(0, -1) : null;
  const others =
    undoubled && /(?:ed|ing)$/.test(term) ? [undoubled, `${undoubled}s`] : [`${stem}${last}ed`, `${stem}${last}ing`];
  return [...ENDINGS.map((ending) => stem + ending), ...others];
}
