/** Tells the wasm what has happened outside it. */
type Reporter = (
  event:
    | "address" // a link was followed
    | "view" // Back or Forward went to another view of the same page
    | "return" // Back or Forward reached another page
    | "back" // Back should close the dialog
    | "storage"
    | "flush" // save any keystrokes that are waiting
    | "before-print"
    | "after-print"
    | "narrow"
    | "wide"
    | "awake"
    | "may-sleep"
    | "offline-ready" // the offline copy is whole
    | "offline-not-ready"
    | "update",
) => void;

/** What the inline scripts offer to the wasm, and to each other. */
interface Pipsheet {
  download(name: string, text: string): void;
  rescue(cause: string): void;
  started(): void;
  buildName(): string;
  applyUpdate(): void;
  watchWorker(report: Reporter): void;
  can(feature: string): boolean;
  setTheme(theme: string): void;
  placeMessage(): void;
  keepAwake(on: boolean): void;
  askToPersist(): void;
  formatTime(at: number): string;
  today(): string;
  print(): void;
  copy(text: string): Promise<void>;
  /** With a blank name, the text is a link. */
  share(name: string, text: string): Promise<void>;
  readText(file: File): Promise<string>;
  /** `most` is the longest that the `data:` address may be. */
  shrinkPortrait(file: File, most: number): Promise<string>;
  /** Shows the camera in the video with this id, until that leaves the page. It fails with the name of the cause. */
  watchCamera(id: string, found: (text: string) => void): Promise<void>;
  /** What its code says, or a blank. */
  readPhoto(file: File): Promise<string>;
  /** The positions of the names, in the order that people expect. */
  nameOrder(names: string[]): Uint32Array;
  searchable(text: string): string;
  /** The bytes of the later code, the QR decoder or a pack, by its link's title. */
  part(name: string): Promise<Uint8Array<ArrayBuffer>>;
  /** `done` is the place in the wasm's table of the function to call back, with `data`. */
  linkLaterCode(main: WebAssembly.Exports, done: number, data: number): Promise<void>;
  /** A later call for the same `what` replaces one that has not been made yet. */
  oweHistory(what: "mark" | "address" | "dialog" | "view", call: () => void): void;
  /** Makes the calls that are owed, now or as soon as the browser allows. */
  settleHistory(need: "typing" | "pressing"): void;
  go(fragment: string): void;
  rewriteAddress(fragment: string): void;
  setTitle(title: string): void;
  letBackCloseDialog(): void;
  showView(view: string): void;
  viewShown(): string;
  scrollBackTo(top: number): void;
  flushAfterPaint(): void;
  warnOnLeaving(on: boolean): void;
  watchHistory(report: Reporter): void;
  watchSaving(report: Reporter): void;
  watchWakeLock(report: Reporter): void;
  watch(report: Reporter): void;
}

declare var pipsheet: Pipsheet;
