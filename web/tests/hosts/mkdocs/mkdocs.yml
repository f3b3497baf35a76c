site_name: Manual
# Instant navigation follows only links that the sitemap lists under this address.
site_url: !ENV SITE_URL
nav:
  - Welcome: index.md
  - Figures: guide/figures.md
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Switch to light mode }
