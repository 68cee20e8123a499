/**
 * Returns a function that runs `work` once calls to it pause, or have gone on for `longest`.
 * @param {() => unknown} work
 * @param {number} quiet
 */
export function debounce(work, quiet, longest = Number.POSITIVE_INFINITY) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let first = 0;
  return () => {
    clearTimeout(timer);
    first ||= Date.now();
    const run = () => {
      first = 0;
      work();
    };
    timer = setTimeout(run, Math.min(quiet, first + longest - Date.now()));
  };
}
