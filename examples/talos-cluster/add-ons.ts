/** The cluster's system layer. Cilium and Argo CD are always part of it. */
export interface AddOnSettings {
  readonly monitoring?: boolean;
}
