/**
 * Runs in the browser, on GraphiQL's options. Left to itself, GraphiQL keeps headers in localStorage, where a token would
 * outlast the tab, and asks for the schema only once, before it has a token.
 */
export const WITH_TOKEN_CARE = `(options) => {
  try {
    localStorage.removeItem('graphiql:headers');
    localStorage.removeItem('graphiql:shouldPersistHeaders');
    const state = JSON.parse(localStorage.getItem('graphiql:tabState'));
    for (const tab of state.tabs) Object.assign(tab, { headers: null, hash: null });
    localStorage.setItem('graphiql:tabState', JSON.stringify(state));
  } catch {
    // There is no storage, or nothing of an earlier visit in it.
  }
  let timer;
  function loadSchema() {
    const button = document.querySelector('button[aria-label^="Re-fetch"]');
    if (button.disabled) timer = setTimeout(loadSchema, 200);
    else button.click();
  }
  function onEditHeaders(text) {
    clearTimeout(timer);
    try {
      JSON.parse(text);
      timer = setTimeout(loadSchema, 400);
    } catch {
      // They are still being typed.
    }
  }
  return { ...options, shouldPersistHeaders: false, onEditHeaders };
}`;
