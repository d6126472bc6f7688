import type { JsonObject } from './json.ts';

/** One gate run, manifest line, thinking export or `.factory` file. */
export interface EvidenceRecord {
  id: string;
  task_id: string | null;
  format: string;
  path: string;
  line: number | null;
  timestamp: string | null;
  data: JsonObject;
}
