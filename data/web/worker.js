/* Runs the program in a Web Worker, so that nothing it does can hold up the page. It follows
 * Emscripten's script. Requests go to src/web/main.c as JSON, and are answered from there. */
"use strict";

/**
 * @typedef {object} Program
 * @property {(request: number) => void} _Web_receive
 * @property {() => void} _Web_work
 * @property {() => number} _Web_has_work
 * @property {(size: number) => number} _malloc
 * @property {(text: string) => number} lengthBytesUTF8
 * @property {(text: string, address: number, size: number) => void} stringToUTF8
 * @property {{mkdir(path: string): void, chdir(path: string): void, writeFile(path: string, bytes: Uint8Array): void}} FS
 */

/** @param {Program} program */
function serve(program) {
  /* Unlike a timer, a message comes back at once, but only after the page's requests. */
  const turns = new MessageChannel();
  let isTurnDue = false;
  let folders = 0;

  function planTurn() {
    if (!isTurnDue && program._Web_has_work()) turns.port2.postMessage(isTurnDue = true);
  }

  turns.port1.onmessage = () => {
    isTurnDue = false;
    program._Web_work();
    planTurn();
  };

  /**
   * Puts the files in a new working folder, and gives their paths.
   * @param {{name: string, bytes: ArrayBuffer}[]} files
   */
  function write(files) {
    program.FS.mkdir(`/${++folders}`);
    program.FS.chdir(`/${folders}`);
    for (const { name, bytes } of files) program.FS.writeFile(name, new Uint8Array(bytes));
    return files.map(({ name }) => `/${folders}/${name}`);
  }

  return (/** @type {MessageEvent} */ { data }) => {
    const json = JSON.stringify(data.kind === "files" ? { kind: "files", paths: write(data.files) } : data);
    const size = program.lengthBytesUTF8(json) + 1;
    const request = program._malloc(size);
    program.stringToUTF8(json, request, size);
    program._Web_receive(request);
    planTurn();
  };
}

/* The first message brings the WebAssembly, and the page sends no more until it has an answer. */
onmessage = ({ data }) => {
  // @ts-expect-error Emscripten's script defines it.
  createProgram({ wasmBinary: data, locateFile: () => "" }).then((/** @type {Program} */ program) => {
    onmessage = serve(program);
    postMessage(JSON.stringify({ kind: "ready" }));
  }, reportError);
};
