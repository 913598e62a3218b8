/**
 * What a construct throws when it refuses a prop or an argument.
 *
 * Only TypeScript and JavaScript see this class, because jsii cannot export a subclass of `Error`. Other languages get
 * their runtime's own exception, with the same message.
 *
 * @jsii ignore
 */
export class InvalidPropError extends Error {
  /**
   * @param constructPath the path of the construct that refused the value, such as `prod/vpc/web`
   * @param prop the prop as the message names it, such as `cidr` or `allowedSources[0]`
   * @param message the whole message, which starts with the path
   */
  constructor(public readonly constructPath: string, public readonly prop: string, message: string) {
    super(message);
  }
}

// The name is on the prototype, so that it is there when the constructor of `Error` writes the stack trace.
InvalidPropError.prototype.name = 'InvalidPropError';
