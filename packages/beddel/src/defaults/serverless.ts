type Environment = Readonly<Record<string, string | undefined>>;

/** Variables that these hosts set for running code. On none of them does a file outlast the instance. */
const HOST_MARKS: readonly string[] = [
  'VERCEL',
  'NETLIFY',
  'CF_PAGES',
  'AWS_LAMBDA_FUNCTION_NAME',
  'K_SERVICE', // Cloud Run, Cloud Functions and Firebase
  'CLOUD_RUN_JOB',
  'GAE_SERVICE', // App Engine
  'FUNCTIONS_WORKER_RUNTIME', // Azure Functions
  'CONTAINER_APP_NAME', // Azure Container Apps
  'DENO_DEPLOYMENT_ID',
  'DYNO', // Heroku
];

/** Their local servers imitate those variables, and give themselves away by these. */
const LOCAL_MARKS: readonly string[] = [
  'NETLIFY_DEV',
  'NETLIFY_LOCAL',
  'AWS_SAM_LOCAL',
  'IS_OFFLINE', // serverless-offline
  'SST_DEV',
  'FUNCTIONS_EMULATOR', // Firebase
];

export function isServerless(): boolean {
  const { env } = process;
  const { navigator } = globalThis as { navigator?: { userAgent: string } };
  // A Worker has no disk on a laptop either.
  if (navigator?.userAgent === 'Cloudflare-Workers') return true;
  return HOST_MARKS.some((name) => env[name]) && !isLocal(env);
}

function isLocal(env: Environment): boolean {
  return (
    LOCAL_MARKS.some((name) => env[name] && env[name] !== 'false') ||
    env.AZURE_FUNCTIONS_ENVIRONMENT === 'Development' ||
    // `vercel env pull` copies a deployment's variables to where `next dev` reads them.
    (Boolean(env.VERCEL) && (env.VERCEL_ENV === 'development' || env.NODE_ENV === 'development'))
  );
}
