import { REQUEST, session, UPLOAD } from '../reasons/session.ts';

export const FOOTER = '.footer a {\n  color: var(--muted-grey);\n  text-decoration: underline dotted;\n}\n';
export const RETRY = `export async function retryUpload(send, attempts) {
  for (let attempt = 1; attempt < attempts; attempt++) {
    if (await send().catch(() => false)) return;
  }
  throw new Error('The ledger service stayed down');
}
`;
export const BY_HAND = 'Exports run at two in the morning.\nAsk finance before changing that.\n';

/** One long session: work that main already has, and then a branch that is ready for its first edit. */
export function begun(settings = {}) {
  const s = session(settings);
  s.box.write({ 'README.md': '# Billing\n' });
  s.commit('Start');
  s.ask('make the footer links grey, they distract from the totals');
  s.write('Recolouring the footer.', 'src/footer.css', FOOTER);
  s.say('The footer links are grey now, so they no longer distract.');
  s.commit('Grey the footer links');
  s.box.git('switch', '-qc', 'slices');
  return s;
}

export function sliced(s) {
  s.ask(REQUEST);
  s.say('The ledger service rejects any upload over 500 invoices. I can upload invoices in slices. Shall I?');
  s.ask('yes');
  s.write("Now I'll update upload.ts.", 'src/upload.ts', UPLOAD);
  s.say('Invoices now go up in slices of 500, in order, because the ledger service numbers them on arrival.');
  return s;
}
