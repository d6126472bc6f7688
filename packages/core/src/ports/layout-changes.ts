/**
 * What has changed in the stores since the first release, oldest first. Each line raises the layout by one, so append
 * to it, and never edit, reorder or remove a line that has shipped. `test/formats/layout.test.ts` prints the line that
 * is missing. Git keeps both sides' lines in a merge.
 *
 * A line names a collection, then its changes: `+name:type` is a field to query, `+by(a,b)` a lookup, and `+name` a
 * field of the body. `-` takes one away. `~name` says that a derived field is worked out in a new way.
 */
export const LAYOUT_CHANGES: readonly string[] = [
  // The ledger refuses writers of an older layout.
  'cot-ledger +fence',
  'trace +test_statuses:keywords +by(test_statuses)',
  'trace +plan +checks +review_comments +briefs +answers +commits',
  'trace +landmark:boolean +by(turn_id,timestamp)',
  'task -prompt_trace_id:keyword -by(prompt_trace_id)',
  'turn +goal_id:keyword +lanes:keywords +position:keyword +inherits:boolean +by(goal_id,position) +by(lanes) +by(inherits)',
  'goal +task_ids:keywords +session_ids:keywords +agent_ids:keywords +shas:keywords +has_changes:boolean +updated_at:keyword +label:keyword +by(updated_at) +by(task_ids) +by(session_ids) +by(shas)',
  'trace +has_briefs:boolean +by(has_briefs,timestamp)',
  'evidence +own:boolean +by(own,task_id)',
  'dispute +record_id:keyword +task_id:keyword +session_id:keyword +timestamp:time +by(record_id) +by(task_id)',
  'trace +logged:boolean +input_tokens:integer +cached_tokens:integer',
  'file +known_as:keywords +by(known_as)',
  'document +known_as:keywords +by(known_as)',
  'commit +paths:keywords +by(paths)',
  'reliant +details:keywords +by(details)',
  'attestation +path:keyword +session_id:keyword +by(path)',
  'trace +stretch:integer',
  'tally +step_count:integer',
  'settled +until:keyword',
  'revision -by(turn_id) +by(turn_id,created_at)',
  'turn -lanes:keywords -by(lanes) +places:keywords +by(places)',
];
