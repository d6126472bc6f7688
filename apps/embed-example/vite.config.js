const { THROUGHLINE_URL = 'http://127.0.0.1:4280', THROUGHLINE_TOKEN } = process.env;

// The token is added here, so it never reaches the browser. Subscriptions are event streams on the same route.
// Host and Origin pass through unchanged, so Throughline still refuses what another site's page sends.
const proxy = {
  '^/throughline/graphql$': {
    target: THROUGHLINE_URL,
    rewrite: () => '/graphql',
    headers: THROUGHLINE_TOKEN ? { Authorization: `Bearer ${THROUGHLINE_TOKEN}` } : {},
    configure(server) {
      // A stream that breaks upstream must end here too, or the page would never know to resume it.
      server.on('proxyRes', (answer, _request, response) => answer.on('error', () => response.destroy()));
    },
  },
};

export default {
  // A linked package would otherwise bring the React that it is developed with.
  resolve: { dedupe: ['react', 'react-dom'] },
  server: { proxy },
  preview: { proxy },
};
