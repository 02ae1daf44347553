export const CAMPAIGN: readonly string[] = [
  'maze1-rqtqq-ildrr-kqtld-hiiqh-lt2wij-sd-p1x2c2-par1-end',
  'maze1-r4htqq-tqiqd-kwtjd-lqlli-liwij-si-p4x3c4-par1-end',
  'maze1-rhtqq-ihjqk-kjthd8-ihlrl-lkwdj-sr-p1x4c8-par1-end',
];
