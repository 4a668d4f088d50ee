// Both libraries build their tables as they load, and most agents need neither.
// `require` is the one way to load on first use that is synchronous and that bundlers follow.
exports.loadCel = () => require('@marcbachmann/cel-js');
exports.loadRe2 = () => require('re2js');
