// A second page for the example host: each view alone, on a urql client of the host's own.
import '@throughline/react/styles.css';
import {
  CoverageView,
  FileView,
  formatLocation,
  GoalView,
  OverviewView,
  PipelineView,
  ReviewView,
  ScopeAdherencePanel,
  TaskView,
  TraceViewer,
} from '@throughline/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Client, fetchExchange } from 'urql';

const VIEWS = {
  TraceViewer,
  ScopeAdherencePanel,
  FileView,
  CoverageView,
  TaskView,
  PipelineView,
  GoalView,
  OverviewView,
  ReviewView,
};
const clientFor = (headers) =>
  new Client({
    url: '/throughline/graphql',
    exchanges: [fetchExchange],
    fetchOptions: { headers },
    fetchSubscriptions: true,
    preferGetMethod: false,
  });

function LoneViews() {
  const [client, setClient] = useState(() => clientFor({}));
  const [asked, setAsked] = useState('');
  return (
    <>
      <button type="button" onClick={() => setClient(clientFor({ 'X-Repository': 'other' }))}>
        Other repository
      </button>
      <output id="asked">{asked}</output>
      {Object.entries(VIEWS).map(([name, View]) => (
        <section key={name} id={name}>
          <View
            client={client}
            defaultLocation={name === 'FileView' ? { path: 'src/cart.ts' } : { task: 'T2' }}
            onNavigate={(to) => setAsked(formatLocation(to))}
          />
        </section>
      ))}
    </>
  );
}

createRoot(document.getElementById('app')).render(
  <StrictMode>
    <LoneViews />
  </StrictMode>,
);
