import { request } from 'node:http';

/** One request through node:http, which unlike fetch lets a test set Host and Origin. */
export function send(url, { method = 'GET', headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const json = /json/.test(response.headers['content-type'] ?? '') && text ? JSON.parse(text) : undefined;
      resolve({ status: response.statusCode, headers: response.headers, text, json });
    });
    outgoing.on('error', reject).end(body);
  });
}

/** A server's GraphQL and REST, as a caller with these headers. */
export function client(url, headers = {}) {
  const json = { 'content-type': 'application/json', ...headers };
  const post = (query, variables = {}) =>
    send(`${url}/graphql`, { method: 'POST', headers: json, body: JSON.stringify({ query, variables }) });
  return {
    url,
    post,
    get: (path) => send(url + path, { headers }),
    async data(query, variables = {}) {
      const { errors, data } = (await post(query, variables)).json;
      if (errors) throw new Error(JSON.stringify(errors));
      return data;
    },
    async error(query, variables = {}) {
      const { message, extensions } = (await post(query, variables)).json.errors[0];
      return { message, ...extensions };
    },
    /** Resolves once the subscription has started. Nothing is read from it until `take` or `results` is used. */
    subscribe: (query, variables = {}) =>
      new Promise((resolve, reject) => {
        const options = { method: 'POST', headers: { ...json, accept: 'text/event-stream' }, agent: false };
        const outgoing = request(`${url}/graphql`, options, (response) => {
          const results = resultsOf(response);
          const take = async (count) => {
            const taken = [];
            while (taken.length < count) {
              const { done, value } = await results.next();
              if (done) break;
              taken.push(value);
            }
            return taken;
          };
          resolve({ status: response.statusCode, results, take, close: () => outgoing.destroy() });
        });
        outgoing.on('error', reject).end(JSON.stringify({ query, variables }));
      }),
  };
}

async function* resultsOf(response) {
  let rest = '';
  for await (const chunk of response.setEncoding('utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    for (const line of lines) if (line.startsWith('data: ')) yield JSON.parse(line.slice(6));
  }
}
