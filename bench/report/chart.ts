import type { Result } from '../harness/rounds.ts';
import { formatCost, formatRatio } from './format.ts';

const WIDTH = 720;
const MARGIN = 16;
const LINE = 20;
const BAR_START = 210;
const LONGEST_BAR = 420;

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-weight: 600 }
  .paper { fill: #ffffff } .ours { fill: #0969da } .peer { fill: #8c959f } .floor { fill: #d0d7de }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 }
    .paper { fill: #0d1117 } .ours { fill: #4493f8 } .peer { fill: #6e7681 } .floor { fill: #30363d }
  }
`;

/** A group of bars for each workload that has a ratio, each group on a linear scale of its own. */
export function chart(results: readonly Result[]): string {
  let y = MARGIN + LINE / 2;
  const shapes = [text(MARGIN, y, 'Shorter is cheaper. Each group has its own scale.')];
  for (const result of results.filter(({ ratio }) => ratio !== undefined)) {
    const bars = [
      { ...result.ours, kind: 'ours' },
      ...result.peers.map((cost) => ({ ...cost, kind: 'peer' })),
      ...result.floors.map((cost) => ({ ...cost, kind: 'floor' })),
    ];
    const most = Math.max(...bars.map(({ median }) => median));
    y += LINE * 1.75;
    shapes.push(text(MARGIN, y, `${result.title}: ${formatRatio(result)}`, ' class="title"'));
    for (const { subject, median, kind } of bars) {
      const width = Math.ceil((median / most) * LONGEST_BAR);
      y += LINE;
      shapes.push(
        text(BAR_START - 8, y, subject, ' text-anchor="end"'),
        `<rect class="${kind}" x="${BAR_START}" y="${y - 12}" width="${width}" height="14" rx="2"/>`,
        text(BAR_START + width + 8, y, formatCost(median, result.unit)),
      );
    }
  }
  const height = y + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}">`,
    '<title>The cost of each workload, for Beddel and its peers</title>',
    `<style>${STYLE}</style>`,
    '<rect class="paper" width="100%" height="100%"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

function text(x: number, y: number, words: string, attributes = ''): string {
  return `<text x="${x}" y="${y}"${attributes}>${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
}
