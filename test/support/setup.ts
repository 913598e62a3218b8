// cdktf captures a stack trace, on a plain object, for every token. Mapping those to source took a third of the tests'
// time. Errors are still mapped.
const mapToSource = Error.prepareStackTrace!;
Error.prepareStackTrace = (holder, frames) => ('message' in holder ? mapToSource(holder, frames) : '');
