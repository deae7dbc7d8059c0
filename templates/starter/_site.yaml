# Settings for the whole site. Every key is optional.
title: Evaluation reports
languages: [en]        # [en, ja] adds Japanese; the first language is at the site's root
confidence: 95%        # the default for every case
