// A third page for the example host: views and parts that show other repositories than the server's own.
import '@throughline/react/styles.css';
import { formatLocation, PrPreview, TraceCard, TraceViewer } from '@throughline/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Client, fetchExchange } from 'urql';

const endpoint = '/throughline/graphql';
const client = new Client({
  url: endpoint,
  exchanges: [fetchExchange],
  fetchSubscriptions: true,
  preferGetMethod: false,
});
const card = { traceId: 'same-id', onNavigate() {}, hrefFor: formatLocation };

const SHOWN = {
  north: <TraceCard {...card} client={client} repository="north" />,
  south: <TraceCard {...card} client={client} repository="south" />,
  docks: <TraceCard {...card} endpoint={endpoint} tenant="docks" repository="north" />,
  pr: <PrPreview taskId="T9" endpoint={endpoint} tenant="docks" repository="north" />,
  unnamed: <TraceViewer endpoint={endpoint} tenant="docks" />,
  mistyped: <TraceCard {...card} endpoint={endpoint} repository="nroth" />,
};

createRoot(document.getElementById('app')).render(
  <StrictMode>
    {Object.entries(SHOWN).map(([id, element]) => (
      <section key={id} id={id}>
        {element}
      </section>
    ))}
  </StrictMode>,
);
