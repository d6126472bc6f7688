import type { Installer } from '../install/installer.ts';
import type { Call, RawCall } from '../steps/model.ts';
import type { TranscriptFormat } from '../transcripts/format.ts';
import type { Profile } from './profile.ts';

type If<Flag extends boolean, Part> = Flag extends true ? Part : null;

/** All that is particular to one agent: its profile, and the parts that the profile promises. */
export type Client<Own extends Profile = Profile> = Own & {
  transcripts: If<Own['imported'], TranscriptFormat>;
  installer: If<Own['installed'], Installer>;
  /** Reads the call in a hook's payload, if it can with the code that reads its transcripts. */
  heardCall(raw: RawCall): Call;
  /** The person's own words in a prompt that a hook reports. Null where they are another's. */
  heardPrompt(text: string): string | null;
  /** Whether a call that its hooks report is the one before, told again under another name. */
  retells(earlier: Call, call: Call): boolean;
};
