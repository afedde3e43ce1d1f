// Reads QR codes from the camera or a photo, with the decoder in scanner/. src/browser/scanner.rs is the other side.

{
  /** @typedef {{ memory: WebAssembly.Memory, bytes(length: number): number, read(width: number, height: number): number }} Decoder */
  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  /** @type {Decoder | undefined} */
  let decoder;

  /** What its code says, or a blank. @param {CanvasImageSource} picture @param {number} across @param {number} down @param {number} longest */
  const readCode = async (picture, across, down, longest) => {
    try {
      compiled ??= await WebAssembly.compile(await pipsheet.part("scanner"));
    } catch {
      throw "decoder";
    }
    decoder ??= /** @type {Decoder} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(compiled)).exports));
    const [width, height] = [across, down].map((side) =>
      Math.ceil(side * Math.min(1, longest / Math.max(across, down))),
    );
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    // Safari is slow to free a canvas, and allows only so many.
    canvas.width = 0;
    const { bytes, read, memory } = decoder;
    /** @param {number} length */
    const view = (length) => {
      const at = bytes(length);
      return new Uint8Array(memory.buffer, at, length);
    };
    try {
      view(data.length).set(data);
      return new TextDecoder().decode(view(read(width, height)));
    } catch {
      decoder = undefined;
      return "";
    }
  };

  /** A screen's own pixels spoil a code at one size and not at another. */
  const SIZES = [1280, 900, 1920, 640];

  /** @type {Pipsheet["readPhoto"]} */
  pipsheet.readPhoto = async (file) => {
    const photo = await createImageBitmap(file);
    for (const size of [...SIZES, 3000]) {
      const text = await readCode(photo, photo.width, photo.height, size);
      if (text) return text;
    }
    return "";
  };

  /** @type {Pipsheet["watchCamera"]} */
  pipsheet.watchCamera = async (id, found) => {
    const stream = await navigator.mediaDevices
      .getUserMedia({ video: { facingMode: "environment", width: 1920, height: 1080 } })
      .catch(({ name }) => Promise.reject(name));
    const video = /** @type {HTMLVideoElement | null} */ (document.getElementById(id));
    try {
      if (video) Object.assign(video, { muted: true, playsInline: true, autoplay: true, srcObject: stream });
      for (let size = 0; video?.isConnected; await new Promise((next) => setTimeout(next, 40))) {
        if (!stream.active) throw "ended";
        if (video.readyState < video.HAVE_CURRENT_DATA) continue;
        const text = await readCode(video, video.videoWidth, video.videoHeight, SIZES[size]);
        if (text) found(text);
        else size = (size + 1) % SIZES.length;
      }
    } finally {
      for (const track of stream.getTracks()) track.stop();
    }
  };
}
