title: {en: Judging a judge, ja: 判定を評価する}
languages: [en, ja]
