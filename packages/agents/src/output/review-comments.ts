import { isJsonObject, type JsonObject, type ReviewComment } from '@throughline/core/records';
import { parse } from 'jsonc-parser';
import { countOf, nameOf, objectOf, textOf } from '../steps/fields.ts';
import type { Program } from './programs.ts';
import { CODE_LEFT_OUT, withoutCode } from './prose.ts';

type Comment = Omit<ReviewComment, 'call_id'>;
type Place = Pick<Comment, 'path' | 'line'>;

const MAX_OUTPUT_LENGTH = 2_000_000;
const MAX_COMMAND_LENGTH = 4_000;
const MAX_BODY_LENGTH = 50_000;
const NOWHERE: Place = { path: null, line: null };

const FETCHES =
  /^gh pr view .*(?:--comments|-c\b|--json \S*(?:comments|[rR]eviews))|^gh api .*(?:(?:pulls|issues)\/(?:\S+\/)?(?:comments|reviews)|pullRequest\b.*\b(?:reviewThreads|reviews|comments)\b)|^glab (?:mr view .*(?:--comments|-c\b)|api .*merge_requests\/\S+\/(?:notes|discussions))/s;
const POSTS =
  /\bmutation\b|\/replies\b| (?:-X|--method)[ =]?(?:POST|PATCH|PUT|DELETE)| (?:-[fF]|--(?:raw-)?field) body=| --input /;
const ONLY_FORMATS = /^(?:cd|echo|jq|head|tail|python3?|node|sleep|for|done)$/;
const MCP_TOOL = /(?:pull_?request|merge_?request|[_.-][pm]r[_.-]).*(?:comment|review|discussion|note|read|thread)/i;
const MCP_WRITES = /(?:^|[_.-])(?:add|create|submit|reply|update|delete|resolve|request_copilot|write)(?:[_.-]|$)/;

function fetches({ words }: Program): boolean {
  const command = /^(?:gh|glab)$/.test(words[0] ?? '') ? words.join(' ').slice(0, MAX_COMMAND_LENGTH) : '';
  return FETCHES.test(command) && !POSTS.test(command);
}

export function isReviewTool(tool: string): boolean {
  return MCP_TOOL.test(tool) && !MCP_WRITES.test(tool);
}

/** The review comments that a script fetched. */
export function commentsOfScript(programs: readonly Program[], output: string): Comment[] {
  if (!programs.some(fetches)) return [];
  if (programs.some(({ words }) => words[0] === 'gh' && POSTS.test(words.join(' ')))) return [];
  if (/^(?:\[\s*)?\{\s*"/m.test(output.slice(0, 1_000))) return commentsOfJson(output);
  // Text has no edges, so it is read only where all of it must be comments.
  const script = programs.flatMap(({ words }) => words).join(' ');
  const isAllComments =
    programs.every((program) => fetches(program) || ONLY_FORMATS.test(program.words[0] ?? '')) &&
    /[.'"]body\b|--comments| -c$/.test(script) &&
    !/diff_?hunk/i.test(script);
  return isAllComments ? readable(commentsOfText(output.slice(0, MAX_OUTPUT_LENGTH))) : [];
}

/** Reads one document or several in a row, also where the last is cut off. */
export function commentsOfJson(output: string): Comment[] {
  const documents = output.slice(0, MAX_OUTPUT_LENGTH).split(/^(?=[[{])/m);
  return readable(documents.flatMap((text) => (/^[[{]/.test(text) ? commentsIn(parsed(text), NOWHERE, 0) : [])));
}

function parsed(text: string): unknown {
  try {
    return parse(text);
  } catch {
    // Nested more deeply than the stack allows.
    return null;
  }
}

function commentsIn(value: unknown, around: Place, depth: number): Comment[] {
  if (depth > 16) return [];
  if (Array.isArray(value)) return value.flatMap((item) => commentsIn(item, around, depth + 1));
  if (!isJsonObject(value)) return [];
  const position = objectOf(value.position);
  const path = textOf(value.path ?? value.file ?? position.new_path) ?? around.path;
  const line = countOf(value.line ?? value.original_line ?? value.originalLine ?? position.new_line) ?? around.line;
  const inner = Object.values(value).flatMap((item) => commentsIn(item, { path, line }, depth + 1));
  // What has a title is the pull request itself.
  const text = 'title' in value || value.system === true ? null : textOf(value.body);
  return text ? [{ author: authorOf(value), path, line, text }, ...inner] : inner;
}

function authorOf({ user, author }: JsonObject): string | null {
  const { login, username } = objectOf(user ?? author);
  return nameOf(login ?? username ?? user ?? author);
}

const LABELLED =
  /^\s*(?:author|user|by|file|path|line|(?:db |comment |thread )?id|thread|association|edited|status|state|resolved|created|url)[:=]\s/i;
const RULE = /^\s*(?:={3,}.*|-{2,3}|-{3} .* -{3})$/;
const PATH = /(?:(?:file|path)[:=] ?|^|[\s|])((?:[\w.@-]+\/)*[\w.-]+\.[A-Za-z]\w*)(?::(\d+|null|None)|\s*$|\s+\|)/i;
const AUTHOR = /\b(?:author|user|by)[:=]\s*@?([\w-]+(?:\[bot\])?)|\| ([\w-]+(?:\[bot\])?) \|/i;

/** Agents format comments as they like, but nearly always as a few lines of labels and then the body. */
function commentsOfText(output: string): Comment[] {
  const comments: Comment[] = [];
  let comment: Comment = { author: null, ...NOWHERE, text: '' };
  for (const written of withoutCode(output).split('\n')) {
    const isHeader = written.length < 300 && (LABELLED.test(written) || RULE.test(written));
    if (!isHeader) {
      const [, speaker, words] = /^ {0,4}\[([\w-]+(?:\[bot\])?)\]:? (.*)/.exec(written) ?? [];
      if (speaker && comment.text.trim()) comments.push({ ...comment });
      if (speaker) Object.assign(comment, { author: speaker, text: '' });
      comment.text += `${(words ?? written).replace(/^\s*body: /i, '').trim()}\n`;
      continue;
    }
    if (comment.text.trim()) {
      comments.push(comment);
      comment = { author: null, ...NOWHERE, text: '' };
    }
    const [, path, line] = /^\s*url/i.test(written) ? [] : (PATH.exec(written) ?? []);
    const author = AUTHOR.exec(written);
    comment.author ??= author?.[1] ?? author?.[2] ?? null;
    comment.path ??= path ?? null;
    comment.line ??= countOf(line ?? /\bline[:=] ?(\d+)/i.exec(written)?.[1]);
  }
  // Without a label, nothing says that the text is a comment and not an error or a count.
  return [...comments, comment].filter(({ author, path }) => author ?? path);
}

/** Review bots fold scripts, patches and prompts into a comment, and sign it with buttons. */
function readable(comments: readonly Comment[]): Comment[] {
  return comments.flatMap((comment) => {
    const text = withoutCode(comment.text.slice(0, MAX_BODY_LENGTH))
      .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
      .replace(/<details>(?:(?!<\/?details>)[\s\S])*(?:<\/details>|$)/g, (part) =>
        part.includes(CODE_LEFT_OUT) ? '' : part,
      )
      .replace(
        /<sup>.{0,500}?<\/sup>|<\/?(?:details|summary|blockquote|div|p|a|picture|source|img|sub|br|persisted-output)\b[^<>]*>|&nbsp;/g,
        '',
      )
      .replace(/\n[\s>]*\n/g, '\n\n')
      .trim();
    return /\p{L}/u.test(text.replaceAll(CODE_LEFT_OUT, '')) ? { ...comment, text } : [];
  });
}
