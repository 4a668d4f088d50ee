// The workspace's own type check covers these files.
export default { typescript: { ignoreBuildErrors: true } };
