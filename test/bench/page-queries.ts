import { print } from 'graphql';

/** The text of a query that the page sends, from the page's own source. */
export async function pageQuery(file, name) {
  const module = await import(new URL(`../../packages/react/src/${file}`, import.meta.url).href);
  return print(module[name]);
}
