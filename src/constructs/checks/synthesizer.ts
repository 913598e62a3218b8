import * as fs from 'node:fs';
import * as path from 'node:path';
import { AnnotationMetadataEntryType, IStackSynthesizer, ISynthesisSession, TerraformStack } from 'cdktf';
import { describeFinding, Finding } from '../../analysis/findings';
import { isBlock, Json } from '../../analysis/model/value';
import { invalidateOutput } from '../../analysis/stale-output';
import { describeErrors, inspect, placeOf } from './inspection';
import { ProtectionRecord } from './record';
import { isChecked, markChecked, stacksUnder } from './scopes';

const readIfThere = (file: string): string | undefined =>
  (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);

/** Sorts keys as cdktf does, so that a synth gives the same text whatever the order of the code. */
const sortKeys = (_key: string, value: unknown): unknown =>
  (isBlock(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value);

/**
 * Runs the stack's own synthesizer, checks what that wrote, and lets only a stack that passes stay in the output.
 *
 * An aspect or a validation would not do, since both run before the JSON exists.
 */
export class CheckedSynthesizer implements IStackSynthesizer {
  public static install(stack: TerraformStack): CheckedSynthesizer {
    markChecked(stack);
    const synthesizer = new CheckedSynthesizer(stack, stack.synthesizer);
    stack.synthesizer = synthesizer;
    stack.node.addValidation({ validate: () => synthesizer.validate() });
    return synthesizer;
  }

  /**
   * Turns the checks on for the stacks that need them and hold none of our constructs: one that has lost its last, or
   * one that was made after `Checks.of(app)`. A stack that this session has written already is checked where it lies.
   */
  public static catchUp(stacks: TerraformStack[], session: ISynthesisSession): void {
    const needsChecks = (stack: TerraformStack): boolean =>
      !isChecked(stack) && (stack.node.scopes.some(isChecked) || !!ProtectionRecord.of(stack, session)?.has(stack));
    const added = stacks.filter(needsChecks).map((stack) => CheckedSynthesizer.install(stack));
    for (const each of added.filter(({ stack }) => stack.node.id in session.manifest.stacks)) {
      each.invalidatingOnError(session, () => each.check(session, each.takeOutput(session, () => undefined)));
    }
  }

  private isSynthesizing = false;

  private constructor(private readonly stack: TerraformStack, private readonly inner: IStackSynthesizer) {}

  public synthesize(session: ISynthesisSession): void {
    this.isSynthesizing = true;
    try {
      this.invalidatingOnError(session, () => {
        CheckedSynthesizer.catchUp(stacksUnder(this.stack.node.root), session);
        this.check(session, this.takeOutput(session, () => this.inner.synthesize(session)));
      });
    } finally {
      this.isSynthesizing = false;
    }
  }

  /** Runs the rules for `Testing.synth(stack, true)`, and for an app that has put another synthesizer in this place. */
  private validate(): string[] {
    return this.isSynthesizing ? [] : describeErrors(this.stack, inspect(this.stack, this.stack.toTerraform() as Json));
  }

  private outputFile(session: ISynthesisSession): string {
    return path.join(session.outdir, session.manifest.forStack(this.stack).synthesizedStackPath);
  }

  /**
   * Returns the JSON that `write` leaves in the output, and puts back what was there before, so that nothing unchecked
   * can be deployed if the process is stopped. It returns nothing for HCL, which stays where it is.
   */
  private takeOutput(session: ISynthesisSession, write: () => void): Json | undefined {
    const file = this.outputFile(session);
    const before = readIfThere(file);
    write();
    const written = readIfThere(file);
    if (!written?.startsWith('{')) return undefined;
    if (before === undefined) fs.rmSync(file);
    else fs.writeFileSync(file, before);
    return JSON.parse(written) as Json;
  }

  private check(session: ISynthesisSession, output: Json | undefined): void {
    const { stack } = this;
    const json = output ?? stack.toTerraform() as Json;
    const record = ProtectionRecord.of(stack, session);
    const findings = [...inspect(stack, json), ...record?.compare(stack, json) ?? []]
      .filter(({ acknowledged }) => acknowledged === undefined);
    const errors = describeErrors(stack, findings);
    if (errors.length > 0) {
      const exit = findings.some(({ severity, rule }) => severity === 'error' && 'check' in rule)
        ? '\nTo accept what a rule finds, call Checks.of(scope).acknowledge(id, reason).'
        : '';
      throw new Error(`The stack ${stack.node.path} failed its checks:\n  ${errors.join('\n  ')}${exit}`);
    }
    if (output) fs.writeFileSync(this.outputFile(session), JSON.stringify(output, sortKeys, 2));
    for (const finding of findings) this.warn(session, finding);
    record?.update(stack, json);
  }

  private warn(session: ISynthesisSession, finding: Finding): void {
    const [constructPath, message] = [placeOf(finding), describeFinding(finding)];
    const level = AnnotationMetadataEntryType.WARN;
    session.manifest.forStack(this.stack).annotations.push({ constructPath, level, message });
    // The cdktf command sets this variable, and prints the manifest's warnings itself.
    if (process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS === undefined) {
      console.warn(`Warning: ${constructPath}: ${message}`);
    }
  }

  /** After an error, the stacks that follow this one are not written either, so their output is stale too. */
  private invalidatingOnError(session: ISynthesisSession, step: () => void): void {
    try {
      step();
    } catch (error) {
      const stacks = stacksUnder(this.stack.node.root);
      for (const { node } of stacks.slice(stacks.indexOf(this.stack))) {
        invalidateOutput(path.join(session.outdir, 'stacks', node.id));
      }
      throw error;
    }
  }
}
