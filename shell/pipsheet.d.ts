/** What the inline scripts offer to the wasm, and to each other. */
interface Pipsheet {
  download(name: string, text: string): void;
  rescue(cause: string): void;
  started(): void;
  buildName(): string;
  applyUpdate(): void;
  watchWorker(report: (event: string) => void): Promise<void>;
  can(feature: string): boolean;
  setTheme(theme: string): void;
  keepAwake(on: boolean): Promise<void>;
  askToPersist(): void;
  formatTime(at: number): string;
  today(): string;
  print(): void;
  copy(text: string): Promise<void>;
  /** With a blank name, the text is a link. */
  share(name: string, text: string): Promise<void>;
  /** `most` is the longest that the `data:` address may be. */
  shrinkPortrait(file: File, most: number): Promise<string>;
  /** Reports "address", "storage", "before-print", "after-print", "offline-ready" and "update". */
  watch(report: (event: string) => void): void;
}

declare var pipsheet: Pipsheet;
