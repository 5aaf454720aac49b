/** The largest request body in the cloud, chosen so that linking it ends well inside API Gateway's 30 seconds. */
export const MAX_BODY_BYTES = 1024 * 1024;

export const MAX_BATCH_DOCUMENTS = 100;

/** The cloud's API sends a model all of a request's questions at once, since there is time for only one round. */
export const MAX_API_QUESTIONS = 8;

/** Lambda returns at most 6 MB, and holds the body in it as an escaped string. */
export const MAX_REPLY_BYTES = 4 * 1024 * 1024;

export const USE_JOBS = "Send large documents and batches through POST /jobs, or link them with the command line.";
