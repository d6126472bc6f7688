export { extentOf } from '../transcripts/address.ts';
export * from './event.ts';
export { objectField, textField } from './fields.ts';
export * from './places.ts';
export * from './read.ts';
