import { GIFT_CARD, GIFT_CARD_TEST, LOOKUP, LOOKUP_TEST, ORDER_NUMBER, ORDER_NUMBER_TEST } from './sources.ts';
import type { Stage } from './stage.ts';

type Records = Record<string, object>;

interface Work {
  number: number;
  task: string;
  time: string;
  /** The code's path without `.ts`. */
  module: string;
  code: string;
  test: string;
  message: string;
}

const TRAIL = '.factory/audit-trail';

async function cycle({ commit }: Stage, { number, task, time, module, code, test, message }: Work): Promise<object> {
  const [source, test_file] = [`${module}.ts`, `${module}.test.ts`];
  return {
    cycle_number: number,
    task_id: task,
    timestamp: time,
    phases: {
      red: { test_file, test_name: /test\("(.+?)"/.exec(test)?.[1], failure_output: `Cannot find module ${source}` },
      green: { implementation_files: [source], test_output: '1 passed' },
      domain_after_green: { verdict: 'APPROVED' },
      commit: { commit_hash: await commit(message, time, { [source]: code, [test_file]: test }) },
    },
  };
}

function review(attempt: number, timestamp: string, objection: string | null = null): object {
  const findings = objection ? [{ severity: 'IMPORTANT', description: objection }] : [];
  const stages = {
    spec_compliance: { verdict: objection ? 'FAIL' : 'PASS', findings },
    code_quality: { verdict: 'PASS' },
    domain_integrity: { verdict: 'PASS' },
  };
  return { attempt, timestamp, stages, overall: objection ? 'CHANGES REQUIRED' : 'APPROVED' };
}

function mutation(attempt: number, timestamp: string, total_mutants: number, survivors: object[] = []): object {
  const killed = total_mutants - survivors.length;
  const results = { total_mutants, killed, survived: survivors.length, score: `${(killed * 100) / total_mutants}%` };
  return {
    attempt,
    timestamp,
    tool: 'stryker',
    results,
    survivors,
    gate_verdict: survivors.length > 0 ? 'FAIL' : 'PASS',
  };
}

function inSlice(slice_id: string, records: Records): Records {
  return Object.fromEntries(
    Object.entries(records).map(([name, record]) => [
      `${TRAIL}/slices/${slice_id}/${name}.json`,
      { slice_id, ...record },
    ]),
  );
}

async function merged(stage: Stage): Promise<Records> {
  const at = (clock: string): string => stage.at(1, clock);
  const objection = 'Nothing checks a number that a reader types in.';
  const first = await cycle(stage, {
    number: 1,
    task: 'number',
    time: at('14:10'),
    module: 'src/orders/number',
    code: ORDER_NUMBER,
    test: ORDER_NUMBER_TEST,
    message: 'Give each order a number',
  });
  const second = await cycle(stage, {
    number: 2,
    task: 'lookup',
    time: at('14:50'),
    module: 'src/orders/lookup',
    code: LOOKUP,
    test: LOOKUP_TEST,
    message: 'Refuse a mistyped order number',
  });
  const merge_commit = await stage.commit('Announce order numbers', at('15:30'), {
    'CHANGES.md': '# Changes\n\n- Each order has a number to quote.\n',
  });
  return inSlice('order-numbers', {
    decomposition: {
      slice_description: 'A reader can quote an order by its number',
      created_at: stage.at(2, '16:00'),
      tasks: [
        {
          task_id: 'number',
          name: 'Number each order',
          acceptance_criteria: ['An order number ends in two check digits'],
        },
        {
          task_id: 'lookup',
          name: 'Look an order up by its number',
          acceptance_criteria: ["A mistyped number never finds someone else's order"],
        },
      ],
    },
    'tdd-cycles/cycle-001': first,
    'tdd-cycles/cycle-002': second,
    review: { ...review(2, at('15:00')), previous_attempts: [review(1, at('14:25'), objection)] },
    'rework-log': {
      rework_entries: [
        {
          gate: 'review',
          attempt: 1,
          timestamp: at('14:26'),
          action_taken: objection,
          outcome: 'Added the lookup and its test',
        },
      ],
    },
    mutation: mutation(1, at('15:10'), 14),
    'ci-results/run-001': { run_number: 1, timestamp: at('15:20'), status: 'success', duration_seconds: 96 },
    outcome: {
      final_status: 'merged',
      timestamp: at('15:30'),
      merge_commit,
      total_tdd_cycles: 2,
      total_rework_attempts: { review: 1 },
      elapsed_time_seconds: 84_600,
    },
  });
}

async function escalated(stage: Stage): Promise<Records> {
  const at = (clock: string): string => stage.at(1, clock);
  const survivor = { file: 'src/payments/gift-card.ts', line: 2, description: 'replaced > with >=' };
  const tries = [
    'Tested a balance equal to the amount due',
    'Tested a balance one cent above it',
    'Tested an empty card',
  ];
  const result = 'The mutant on line 2 survives';
  const escalation_ref = `${TRAIL}/escalations/${at('17:40').replaceAll(':', '-')}.json`;
  const runs = [1, 2, 3].map((attempt) => mutation(attempt, at(`17:${attempt}0`), 10, [survivor]));
  return {
    ...inSlice('gift-cards', {
      decomposition: {
        slice_description: 'A reader can pay with a gift card',
        created_at: at('16:00'),
        tasks: [
          {
            task_id: 'redeem',
            name: 'Redeem a gift card',
            acceptance_criteria: ['A card pays at most its balance, and keeps the rest'],
          },
        ],
      },
      'tdd-cycles/cycle-001': await cycle(stage, {
        number: 1,
        task: 'redeem',
        time: at('16:30'),
        module: 'src/payments/gift-card',
        code: GIFT_CARD,
        test: GIFT_CARD_TEST,
        message: 'Redeem gift cards',
      }),
      review: review(1, at('16:50')),
      mutation: { ...runs.at(-1), previous_attempts: runs.slice(0, -1) },
      'rework-log': {
        rework_entries: tries.map((action_taken, i) => ({
          gate: 'mutation',
          attempt: i + 1,
          timestamp: at(`17:${i + 1}5`),
          action_taken,
          outcome: result,
        })),
      },
      outcome: {
        final_status: 'escalated',
        timestamp: at('17:40'),
        escalation_gate: 'mutation',
        escalation_reason: 'One mutant survives all three rework attempts',
        escalation_ref,
        total_tdd_cycles: 1,
        total_rework_attempts: { mutation: 3 },
      },
    }),
    [escalation_ref]: {
      slice_id: 'gift-cards',
      timestamp: at('17:40'),
      gate: 'mutation',
      attempts: tries.map((action, i) => ({ attempt: i + 1, action, result })),
      recommendation:
        'When the two amounts are equal, both branches give the same answer, so no test can kill this mutant. Use Math.min, or accept it.',
    },
  };
}

/** One slice that is merged after a round of review, one that is escalated, and one that waits for it. */
export async function trailFiles(stage: Stage): Promise<Record<string, string>> {
  const records: Records = {
    ...(await merged(stage)),
    ...(await escalated(stage)),
    '.factory/slice-queue.json': {
      project: 'bookshop',
      slices: [
        { id: 'order-numbers', status: 'completed' },
        { id: 'gift-cards', status: 'escalated' },
        {
          id: 'gift-card-refunds',
          description: 'A refund goes back onto the gift card',
          status: 'blocked',
          depends_on: ['gift-cards'],
        },
      ],
    },
    [`${TRAIL}/retrospectives/12.json`]: {
      pr_number: 12,
      timestamp: stage.at(1, '15:45'),
      slices_included: ['order-numbers'],
      went_well: ['The check digits needed no change after their first test'],
      needs_improvement: ['The review was asked for before the second task was begun'],
      suggestions: ['Hold the review until every task has a cycle'],
      requires_human_approval: true,
    },
  };
  const files = Object.entries(records).map(([path, record]) => [path, `${JSON.stringify(record, null, 2)}\n`]);
  return { ...Object.fromEntries(files), '.factory/config.yaml': 'autonomy_level: standard\nrework_budget: 3\n' };
}
