import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { checked, invalid } from '../../core/errors';
import { checkTraffic, describeTraffic, Traffic } from '../../../analysis/cloudstack/traffic';

/** A protocol and its ports. Values are checked where the port is used, so that the error can name the construct. */
export class Port {
  /** Matches one TCP port. */
  public static tcp(port: number): Port {
    return Port.tcpRange(port, port);
  }

  /** Matches the TCP ports from `first` to `last`, both included. */
  public static tcpRange(first: number, last: number): Port {
    return new Port({ protocol: 'tcp', from: first, to: last });
  }

  /** Matches every TCP port. */
  public static allTcp(): Port {
    return Port.tcpRange(1, 65535);
  }

  /** Matches one UDP port. */
  public static udp(port: number): Port {
    return Port.udpRange(port, port);
  }

  /** Matches the UDP ports from `first` to `last`, both included. */
  public static udpRange(first: number, last: number): Port {
    return new Port({ protocol: 'udp', from: first, to: last });
  }

  /** Matches every UDP port. */
  public static allUdp(): Port {
    return Port.udpRange(1, 65535);
  }

  /**
   * Matches one ICMP type. Type 8 is ping.
   * @param code one code of that type; any code if left out
   */
  public static icmp(type: number, code?: number): Port {
    return new Port({ protocol: 'icmp', type, code: code ?? -1 });
  }

  /** Matches every ICMP type. */
  public static allIcmp(): Port {
    return Port.icmp(-1);
  }

  /** Matches every protocol and port. */
  public static allTraffic(): Port {
    return new Port({ protocol: 'all' });
  }

  /** @internal */
  public readonly _traffic: Traffic;

  private constructor(traffic: Traffic) {
    this._traffic = traffic;
  }

  /** Returns a short form, such as `tcp/443`. */
  public toString(): string {
    return describeTraffic(this._traffic);
  }
}

export const PORT_CURE = 'use Port.tcp(443), Port.udp(53) or Port.tcpRange(8000, 8100)';

/** Checks a `Port` on behalf of `scope`, and returns the traffic that it matches. */
export function trafficOf(scope: IConstruct, prop: string, port: Port): Traffic {
  if (!port?._traffic) throw invalid(scope, prop, port, 'is not a Port', PORT_CURE);
  for (const [key, value] of Object.entries(port._traffic)) {
    if (key === 'protocol' || (typeof value === 'number' && !Token.isUnresolved(value))) continue;
    throw invalid(scope, prop, value, 'is not a plain number', 'use plain whole numbers, without quotes');
  }
  checked(scope, prop, port.toString(), () => checkTraffic(port._traffic));
  return port._traffic;
}
