/** How sharply a square of grey changes at each pixel. Lines show in it whether they are dark, light or only borders. */
export function slopesOf(grey: Float32Array, size: number): Float32Array {
  const slopes = new Float32Array(size * size);
  for (let y = 1; y < size - 1; y++) {
    for (let at = y * size + 1; at < (y + 1) * size - 1; at++) {
      const [across, down] = [grey[at + 1]! - grey[at - 1]!, grey[at + size]! - grey[at - size]!];
      // The root keeps bold lettering from drowning faint lines.
      slopes[at] = Math.sqrt(Math.sqrt(across * across + down * down));
    }
  }
  return slopes;
}

/** A peak counts only for what it has over so many times its surroundings. */
const PROMINENCE = 2.2;

const MOST_PEAKS = 60;

/** Something that repeats `x` times across and `y` times down. */
export type Peak = { x: number; y: number; strength: number };

/** The strongest ways in which a square repeats. Its size must be a power of two. */
export function peaksOf(values: Float32Array, size: number): Peak[] {
  const [real, imaginary] = [Float32Array.from(values), new Float32Array(size * size)];
  for (let line = 0; line < size; line++) transform(real, imaginary, line * size, 1, size);
  for (let line = 0; line < size; line++) transform(real, imaginary, line, size, size);
  const strengths = real.map((part, at) => Math.sqrt(part * part + imaginary[at]! ** 2));
  const strength = (across: number, down: number): number =>
    strengths[(down & (size - 1)) * size + (across & (size - 1))]!;

  function prominence(across: number, down: number): number {
    // The second highest neighbour, as a mark that is a little off spills the peak into the highest.
    let [highest, second] = [0, 0];
    for (let near = 0; near < 9; near++) {
      const value = near === 4 ? 0 : strength(across + (near % 3) - 1, down + Math.floor(near / 3) - 1);
      second = Math.max(second, Math.min(highest, value));
      highest = Math.max(highest, value);
    }
    return strength(across, down) - PROMINENCE * second;
  }

  const peaks: Peak[] = [];
  for (let x = 0; x < size / 2; x++) {
    for (let y = x === 0 ? 2 : -size / 2; y < size / 2; y++) {
      const over = prominence(x, y);
      // The finest repeats are as often a JPEG's blocks or a printer's dots.
      if (over > 0) peaks.push({ x, y, strength: over / Math.sqrt(Math.hypot(x, y)) });
    }
  }
  return peaks.sort((a, b) => b.strength - a.strength).slice(0, MOST_PEAKS);
}

/** The fast Fourier transform of one row or column, in place. */
function transform(real: Float32Array, imaginary: Float32Array, start: number, stride: number, size: number): void {
  const [re, im] = [new Float64Array(size), new Float64Array(size)];
  for (let at = 0, reversed = 0; at < size; at++) {
    re[reversed] = real[start + at * stride]!;
    im[reversed] = imaginary[start + at * stride]!;
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < size; half *= 2) {
    const [turnCos, turnSin] = [Math.cos(Math.PI / half), -Math.sin(Math.PI / half)];
    for (let step = 0, cos = 1, sin = 0; step < half; step++) {
      for (let low = step, high = step + half; high < size; low += 2 * half, high += 2 * half) {
        const x = re[high]! * cos - im[high]! * sin;
        const y = re[high]! * sin + im[high]! * cos;
        re[high] = re[low]! - x;
        im[high] = im[low]! - y;
        re[low]! += x;
        im[low]! += y;
      }
      [cos, sin] = [cos * turnCos - sin * turnSin, cos * turnSin + sin * turnCos];
    }
  }
  for (let at = 0; at < size; at++) {
    real[start + at * stride] = re[at]!;
    imaginary[start + at * stride] = im[at]!;
  }
}
