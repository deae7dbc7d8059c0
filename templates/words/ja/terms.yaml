# 文中の <miss> はここの語に、<recall> は指標の名前に置き換わります。terms/ のファイルは、`terms` ごとの差し替えです。
term:
  judge: 判定
  false_alarm: 過検出
  miss: 見逃し
  missed: 見逃し
  caught: 検出
  passed: 正しく通過
