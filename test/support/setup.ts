// cdktf captures a whole stack trace for every token, on `{ stack: '' }`, and jest maps each one to source. That is a
// large part of the tests' time, for text that only decorates a failure to resolve. Errors keep their traces.
const capture = Error.captureStackTrace;
Error.captureStackTrace = function captureForErrors(holder: any, below) {
  if (holder.stack !== '' || 'message' in holder) capture(holder, below ?? captureForErrors);
};

// Nearly every stack with a balancer draws this warning. The tests of it put a spy in this function's place.
const { warn } = console;
console.warn = (...parts) => void (String(parts[0]).includes('[statistics-port-open]') || warn(...parts));
