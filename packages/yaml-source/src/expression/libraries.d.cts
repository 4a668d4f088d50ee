export function loadCel(): typeof import('@marcbachmann/cel-js');
export function loadRe2(): typeof import('re2js');
