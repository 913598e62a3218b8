import { IConstruct } from 'constructs';
import { invalid, requireIntegerOrToken } from '../../core/errors';
import { checkOptions } from '../../core/props';
import { optionalFlag, requireObject } from '../../core/shapes';
import { RuntimeType } from '../bindings';
import { Setting } from '../variables';
import { ownerOf } from './owned-variables';
import {
  CleverDockerOptions, CleverGoOptions, CleverJavaOptions, CleverNodejsOptions, CleverPhpOptions, CleverPythonOptions,
  CleverRubyOptions, CleverStaticSiteOptions, DOCKER, GO, JAVA, NODEJS, PHP, PYTHON, RUBY, STATIC_SITE,
} from './runtime-options';

/** What builds and runs an app. Changing it replaces the app. */
export class CleverRuntime {
  /** Runs a container that is built from a Dockerfile. */
  public static docker(options: CleverDockerOptions = {}): CleverRuntime {
    return new CleverRuntime('docker', options, DOCKER);
  }

  /** Runs a .NET app. */
  public static dotnet(): CleverRuntime {
    return new CleverRuntime('dotnet');
  }

  /** Runs a PHP app on FrankenPHP. */
  public static frankenphp(options: CleverPhpOptions = {}): CleverRuntime {
    return new CleverRuntime('frankenphp', options, PHP);
  }

  /** Runs a Go app. */
  public static go(options: CleverGoOptions = {}): CleverRuntime {
    return new CleverRuntime('go', options, GO);
  }

  /** Runs a Haskell app, which Stack builds. */
  public static haskell(): CleverRuntime {
    return new CleverRuntime('haskell');
  }

  /** Runs a Java app from a JAR. */
  public static javaJar(options: CleverJavaOptions = {}): CleverRuntime {
    return new CleverRuntime('java_jar', options, JAVA);
  }

  /** Runs a Java app through Maven. */
  public static javaMaven(options: CleverJavaOptions = {}): CleverRuntime {
    return new CleverRuntime('java_maven', options, JAVA);
  }

  /** Runs a Java app from a WAR, in a servlet container. */
  public static javaWar(options: CleverJavaOptions = {}): CleverRuntime {
    return new CleverRuntime('java_war', options, JAVA);
  }

  /** Runs any program on Linux. Set `CC_RUN_COMMAND` in `environment`. */
  public static linux(): CleverRuntime {
    return new CleverRuntime('linux');
  }

  /** Runs an app on Node.js or Bun. */
  public static nodejs(options: CleverNodejsOptions = {}): CleverRuntime {
    return new CleverRuntime('nodejs', options, NODEJS);
  }

  /** Runs a PHP app on Apache. */
  public static php(options: CleverPhpOptions = {}): CleverRuntime {
    return new CleverRuntime('php', options, PHP);
  }

  /** Runs a Play Framework 2 app. */
  public static play2(): CleverRuntime {
    return new CleverRuntime('play2');
  }

  /** Runs a Python app. */
  public static python(options: CleverPythonOptions = {}): CleverRuntime {
    return new CleverRuntime('python', options, PYTHON);
  }

  /** Runs a Ruby app. */
  public static ruby(options: CleverRubyOptions = {}): CleverRuntime {
    return new CleverRuntime('ruby', options, RUBY);
  }

  /** Runs a Rust app. */
  public static rust(): CleverRuntime {
    return new CleverRuntime('rust');
  }

  /** Runs a Scala app, which sbt builds. */
  public static scala(): CleverRuntime {
    return new CleverRuntime('scala');
  }

  /** Serves files with Apache. */
  public static staticApache(): CleverRuntime {
    return new CleverRuntime('static_apache');
  }

  /** Serves files with a light server, after an optional build. */
  public static staticSite(options: CleverStaticSiteOptions = {}): CleverRuntime {
    return new CleverRuntime('static', options, STATIC_SITE);
  }

  /** Runs an app written in V. */
  public static v(): CleverRuntime {
    return new CleverRuntime('v');
  }

  /** @internal */
  public readonly _type: RuntimeType;

  private constructor(
    type: RuntimeType, private readonly options: object = {}, private readonly variables: Record<string, string> = {},
  ) {
    this._type = type;
  }

  /** @internal */
  public _settings(scope: IConstruct): Setting[] {
    return optionSettings(scope, this._type, 'runtime', checkOptions(scope, 'runtime', this.options), this.variables);
  }
}

/** Turns typed options into the variables that they stand for, so that an option and its variable are treated alike. */
export function optionSettings(
  scope: IConstruct, runtime: string, group: string, options: object, variables: Record<string, string>,
): Setting[] {
  return Object.entries(requireObject(scope, group, options)).flatMap(([option, value]): Setting[] => {
    const prop = `${group}.${option}`;
    if (!Object.hasOwn(variables, option)) {
      throw invalid(scope, group, option, 'has an unknown option', `use ${Object.keys(variables).join(', ')}`);
    }
    if (value === undefined || value === null) return [];
    const variable = variables[option];
    const { kind, words = {} } = ownerOf(runtime, variable) ?? {};
    if (kind === 'boolean') {
      return [{ variable, prop, value: optionalFlag(scope, prop, value) ? Object.keys(words)[0] : '' }];
    }
    if (kind === 'number') {
      return [{ variable, prop, value: `${requireIntegerOrToken(scope, prop, value, 1, 65_535)}` }];
    }
    if (typeof value !== 'string') throw invalid(scope, prop, typeof value, 'must be a string', 'put it in quotes');
    return [{ variable, prop, value }];
  });
}
