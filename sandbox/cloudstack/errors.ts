/** An error as the API reports it. `status` is both the HTTP status and the `errorcode`. */
export class ApiError extends Error {
  constructor(message: string, readonly status = 431, readonly csCode = 4350) {
    super(message);
  }

  get body(): Record<string, unknown> {
    return { uuidList: [], errorcode: this.status, cserrorcode: this.csCode, errortext: this.message };
  }
}

/** Raised while the server reads the parameters, so it never reaches a job. */
export class ParameterError extends ApiError {
  constructor(message: string, csCode = 9999) {
    super(message, 431, csCode);
  }
}

/** Raised once the work has begun, so it is always a job's result and never the answer to the request. */
export class JobError extends ApiError {}

/** Refuses the call unless `condition` holds. */
export function check(condition: unknown, message: string, status?: number): asserts condition {
  if (!condition) throw new ApiError(message, status);
}
