declare module 'virtual:data-files' {
  /** The engine's data files, by name. An address holds the hash of its file. */
  const files: Readonly<Record<string, { readonly url: string; readonly size: number }>>;
  export default files;
}
