// The package's main entry: the names of `slim.ts`, with an engine that finds its own data.
export { createEngine } from './packaged.ts';
export * from './slim.ts';
