// How plans in English say that a file will change, or that it won't.

export const CHANGES =
  /\b(?:add|creat|updat|modif|edit|fix|remov|delet|renam|writ|rewrit|implement|refactor|mov|replac|chang|extend|extract|wir|split|patch|adjust|append|insert|migrat|bump|build|document|touch|convert|simplif|introduc|expos|tweak)(?:e|es|s|y|ies|ing|ying)?\b|\bnew (?:file|module|test)|\((?:new|modified)\)/i;
/** These are as often nouns, so they promise a change only where they open a step. */
export const OPENS_CHANGE =
  /^[\W\d]*(?:In [^,]{1,200}, )?(?:I(?: will|['’]ll) )?(?:make(?! sure)|handle|support|set|register|drop|put|clean up|export|define|validate|enable|disable|switch|improve|correct)\b/i;
export const LOOKS =
  /^[\W\d]*(?:read|review|check|inspect|look|explore|examine|study|understand|investigate|analy[sz]e|search|find|verify|run|survey|audit|wait|see|confirm|compare|reuse|use)\b/i;
export const REFUSES =
  /(?<!\bfor )\b(?:no|not|never|without|unchanged|untouched|leave|already|currently)\b(?!-)|n['’]t\b/i;
/** What follows these words is a model or a source, not a target. */
export const POINTS_ELSEWHERE =
  /\b(?:following|follows?|see|like|as in|based on|according to|mirror(?:ing|s)?|similar to|same as|(?:described|defined|specified|listed) in)\b|e\.g\./i;
/** So is what follows these, unless it is the step's only place: "Fix imports in a.ts". */
export const MAY_POINT_ELSEWHERE = /\b(?:per|using|uses?|match(?:ing|es)?|imports?|calls?)\b/i;
export const BEFORE_PLACE = /\b(?:in|to|into) [`*"']*$/i;
export const HEADING = /^(?:<\/?\w+>$|#{1,6}\s|\*\*[^*]+\*\*:?$|[^-*|\d].{0,60}:$)/;
export const LISTS_CHANGES =
  /\b(?:files? (?:to|that will) (?:be )?(?:modif|chang|creat|edit|updat|add|delet|touch)|(?:modified|changed|new|affected) files|files?[ _](?:modified|changed|created|affected|touched))|^<files>|(?<!not |n['’]t )\b(?:modify|change|create|edit|update|touch) (?:only )?(?:these|the following)\b|^[#*\s\d.]*(?:(?:(?:proposed|planned|code|file) )?changes|files|(?:in )?scope)\W*$/i;
export const GIVES_BACKGROUND =
  /\b(?:context|background|references?|verification|current|existing|problem|root cause)/i;
export const RULES_OUT = /\b(?:out of scope|non-goals|not? (?:to )?chang|unchanged)/i;
export const LEAD = /^[\s#<>*|\-+\d.)`[\]]*(?:(?:step \d+|(?:new )?files?(?:_modified)?)\W+)?$/i;
/** A to-do item or a numbered step that is a path and what happens to it. Bullets as often list what to read. */
export const STEP_BY_PATH = /^(?:\d+[.)] )?[`*]*[^\s`*]+[`*]*(?::| [-–—]) /;
export const BETWEEN_LISTED = /^[\s`*,&]*(?:and[\s`*]+)?$/;
export const NAMES_FILES = /^\W*(?:(?:new )?files?(?:_modified)?\W*:|files>)/i;
export const FILE_COLUMN = /^\W*(?:files?|paths?|file paths?|locations?|where)\W*$/i;
export const LEAVES_ALONE = /\bno changes?\b|\b(?:unchanged|untouched|read.only|for reference|reference only)\b/i;
export const LEAD_WORDS = /^[\W\d]*(?:(?:step|phase|task) \d+\W*)?/i;
/** What follows the work changes no file. */
export const SHIPS = /^[\W\d]*(?:commit|push|merge|(?:open|create|submit) (?:a |the )?(?:PR|pull request|branch))\b/i;
export const ANNOUNCES_PLAN =
  /^#+ .*\bplan\b|^\W*(?:implementation )?plan\W*(?::|$)|\b(?:implement|execute|follow|apply|carry out|here(?: i|['’])s)\b.{0,30}\bplan\b/i;
