import { WriteStream } from 'node:tty';

const { hasColors, getColorDepth } = WriteStream.prototype;
for (const stream of [process.stdout, process.stderr]) {
  Object.assign(stream, { isTTY: true, columns: 80, hasColors, getColorDepth });
}
