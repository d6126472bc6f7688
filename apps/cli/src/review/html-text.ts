import { createHash } from 'node:crypto';

export interface PageCode {
  script: string;
  style: string;
}

const sourceOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The policy lets this one script and this one style sheet run, and lets nothing be fetched or sent. */
export function pageText({ script, style }: PageCode, data: object): string {
  const policy = `default-src 'none'; script-src ${sourceOf(script)}; style-src ${sourceOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  // Only a `<` can end the element. The data stays plain text, so that whoever sends the file can search it first.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>Review · Throughline</title>
<style>${style}</style>
</head>
<body>
<div id="page"></div>
<noscript>This review needs JavaScript. If you see it in a preview, download the file and open that.</noscript>
<script id="saved" type="application/json">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
