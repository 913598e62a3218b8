export { type Element, Model, outputOf } from './model';
export { type Notes, NOTES_KEY, notesOf, reasonFor } from './notes';
export { isPlan, readPlan, type Side } from './plan';
export { readStack } from './stack';
export { type Block, identityOf, isBlock, isSet, itemsOf, type Json, Unknown, type Value } from './value';
