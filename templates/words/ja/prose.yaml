alert:
  note: 補足
  tip: ヒント
  important: 重要
  warning: 警告
  caution: 注意
prose:
  details: 詳細
  done: 完了
  not_done: 未完了
