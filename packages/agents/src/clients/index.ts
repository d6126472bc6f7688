export * from './names.ts';
export type * from './profile.ts';
export * from './profiles.ts';
