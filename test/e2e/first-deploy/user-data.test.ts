import { UserData } from '../../../src';
import { ENGINES } from '../support/engine';
import { converge, machines, onStockCloud, vmNamed } from './stock';

const none = () => ({});
const text = () => ({ userData: UserData.text('#!/bin/sh\nreboot\n') });

test.each(ENGINES)('removed user data is gone, and other machines are left alone, on %s', (engine) =>
  onStockCloud(engine, async (workspace, cloud) => {
    const seen = (name: string) => {
      const { userData, boots } = vmNamed(cloud, name);
      return [Buffer.from(userData, 'base64').toString(), boots];
    };
    const rebuilt = (props: object) => () => ({ ...props, replaceOnChange: true });
    await converge(workspace, machines({ born: text, late: none, never: none, rebuilt: rebuilt(text()) }));
    await converge(workspace, machines({ born: none, late: text, never: none, rebuilt: rebuilt({}) }));
    expect(seen('late')).toEqual(['#!/bin/sh\nreboot\n', 2]);
    await converge(workspace, machines({ born: none, late: none, never: none, rebuilt: rebuilt({}) }));

    const blank = '#cloud-config\n{}\n';
    expect(['born', 'late', 'never', 'rebuilt'].map(seen)).toEqual([[blank, 2], [blank, 3], ['', 1], ['', 1]]);
    await workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
  }));
