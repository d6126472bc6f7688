import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Claude, toolUse } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';

/** A Claude Code session that works in a real repository, and is imported from its transcript. */
export function session(settings = {}) {
  const box = sandbox(settings);
  const log = new Claude({ cwd: box.root });
  let replies = 0;
  const call = (words, name, input, result, block) => {
    const id = `call-${++replies}`;
    log.reply(`reply-${replies}`, [...(words ? [words] : []), toolUse(id, name, input)]).result(id, result, block);
  };
  return {
    box,
    log,
    call,
    ask: (prompt) => log.user(prompt),
    say: (words) => log.reply(`reply-${++replies}`, [words]),
    write(words, path, content) {
      const originalFile = existsSync(join(box.root, path)) ? box.read(path) : null;
      box.write({ [path]: content });
      const result = { type: originalFile === null ? 'create' : 'update', originalFile };
      call(words, 'Write', { file_path: join(box.root, path), content }, result);
    },
    replace(words, path, old_string, new_string) {
      box.write({ [path]: box.read(path).replace(old_string, new_string) });
      call(words, 'Edit', { file_path: join(box.root, path), old_string, new_string }, {});
    },
    /** A person commits. */
    commit: (message) => box.commit(message, log.tick()),
    agentCommits(message) {
      const id = `call-${++replies}`;
      log.reply(`reply-${replies}`, [toolUse(id, 'Bash', { command: `git commit -am "${message}"` })]);
      const sha = box.commit(message, log.tick());
      log.result(id, {}, { content: `[main ${sha.slice(0, 7)}] ${message.split('\n')[0]}\n 1 file changed` });
      return sha;
    },
    imported: () => box.ok(['import', log.save(join(box.base, 'session.jsonl'))]),
  };
}

export const REQUEST = 'the nightly invoice export dies with "413 payload too large" for our biggest customer';
export const CAUSE =
  'The ledger service rejects any upload over 500 invoices, and we send a whole night in one request.';
export const OPTION_A = '**A. Compress the upload.** Gzip would shrink the body, but the limit counts invoices.';
export const OPTION_B =
  '**B. Upload in slices.** Send at most 500 invoices per request, so no customer can outgrow it.';
export const REPORT =
  'Invoices now go up in slices of 500, in order, because the ledger service numbers them on arrival.';
export const CONSTRAINT = 'The slices of invoices must never be sent in parallel, or the numbering gets gaps.';
export const BODY = 'Big customers lost their nightly invoices.';

export const UPLOAD = `export async function uploadInvoices(ledger, invoices) {
  for (let start = 0; start < invoices.length; start += SLICE_SIZE) {
    await ledger.upload(invoices.slice(start, start + SLICE_SIZE));
  }
}
`;

/** Work as it really goes: the reason is in the discussion, and the edit's own turn says next to nothing. */
export async function slices(settings = {}) {
  const s = session(settings);
  s.box.write({ 'README.md': '# Billing\n' });
  s.commit('Start');
  s.ask('make the footer links grey, they distract from the totals');
  s.write('Recolouring the footer.', 'src/footer.css', '.footer a {\n  color: var(--muted-grey);\n}\n');
  s.say('The footer links are grey now, so they no longer distract.');
  s.commit('Grey the footer links');
  s.ask(REQUEST);
  s.call('Let me look at the export code first.', 'Grep', { pattern: 'upload' }, {});
  s.say(`${CAUSE}\n\n- ${OPTION_A}\n- ${OPTION_B}\n\nWhich do you prefer?`);
  s.ask("let's do B");
  s.write("Now I'll update upload.ts.", 'src/upload.ts', UPLOAD);
  s.say(`${REPORT}\n\n${CONSTRAINT}\n\nAll tests pass. Want me to commit and open a PR?`);
  const sha = s.commit(`Upload invoices in slices\n\n${BODY}\n\nSigned-off-by: Test <test@example.invalid>`);
  await s.imported();
  return { ...s, sha };
}
