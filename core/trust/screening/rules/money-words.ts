import { anyOf, SUM } from '../rule.ts';

export const CHARGE = anyOf`
  fees?|charges?|costs?|payments?|contributions?|deposits?|dues|levy|surcharges?|donations?|prices?|tax|taxes|duty|bond|gratuity`;

export const MONEY = anyOf`${CHARGE}|${SUM}|money|cash|funds|amount|sum|expenses?|bill|invoice`;

/** What a dishonest poster sells. */
export const BE_HEARD = anyOf`
  submit|enter|apply|pitch|participate|take part|join|register|qualify|unlock|activate|access (this|the|our)
  (be|get|have your \w+|get your \w+) (considered|heard|reviewed|listed|eligible|included|shortlisted|forwarded|verified|featured)
  (secure|hold|reserve|confirm|lock in|keep|claim|release|process|finali[sz]e) (your|a|the) (slot|spot|place|placement|position|entry|submission|payout|advance|funds|application)
  (jump|skip|move up) the (queue|line)|(listen to|review|consider|hear) (your|each|a|it)`;
